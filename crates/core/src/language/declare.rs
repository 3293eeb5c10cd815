//! The macro that declares messages.

/// Declares messages. Each becomes a function whose name is the id in the Fluent files, and whose
/// parameters are the variables. It also declares a test that words each in every language.
macro_rules! messages {
    ($($(#[$doc:meta])* $id:ident($($variable:ident: $type:ty),* $(,)?);)*) => {
        $($(#[$doc])*
        #[allow(clippy::too_many_arguments, private_interfaces)]
        pub(crate) fn $id($($variable: $type),*) -> $crate::language::phrase::Phrase {
            static MESSAGE: $crate::language::phrase::Message = $crate::language::phrase::Message {
                id: stringify!($id),
                attribute: None,
                variables: &[$([stringify!($variable), concat!(stringify!($variable), "_count")]),*],
            };
            let values = vec![$($crate::language::phrase::Argument::phrase($variable)),*];
            $crate::language::phrase::Phrase::Message(&MESSAGE, values)
        })*

        #[test]
        fn every_message_is_worded_in_every_language() {
            for which in 0..3 {
                $($crate::language::languages::assert_is_worded(
                    &$id($(<$type as $crate::language::phrase::Argument>::sample(which)),*),
                );)*
            }
        }
    };
}

pub(crate) use messages;
