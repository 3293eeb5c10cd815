//! Which web pages may call the server. A browser asks before it sends a POST of any of our
//! content types.

use std::str::FromStr;

use http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_EXPOSE_HEADERS, ACCESS_CONTROL_MAX_AGE, ACCESS_CONTROL_REQUEST_HEADERS,
    ACCESS_CONTROL_REQUEST_METHOD, ORIGIN, USER_AGENT, VARY,
};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, Method, Uri};

const EXPOSED_HEADERS: &str = "sudokud-version, grpc-status, grpc-message, \
    grpc-status-details-bin, grpc-encoding, connect-content-encoding";
/// The most seconds for which Chromium keeps a permission.
const MAX_AGE: &str = "7200";

/// An origin as browsers write it, or `*` for any.
#[derive(Clone, Debug)]
pub(crate) struct AllowedOrigin(String);

impl FromStr for AllowedOrigin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        // `null` is the origin of a page that was opened from a file.
        if text == "*" || text == "null" {
            return Ok(Self(text));
        }
        let origin = text.parse().ok().and_then(|uri: Uri| {
            let (scheme, authority) = (uri.scheme_str()?, uri.authority()?.as_str());
            let default_port = if scheme == "https" { ":443" } else { ":80" };
            let authority = authority.strip_suffix(default_port).unwrap_or(authority);
            let is_bare = uri.path() == "/" && uri.query().is_none();
            (is_bare && !authority.contains(['*', '@'])).then(|| format!("{scheme}://{authority}"))
        });
        origin
            .map(Self)
            .ok_or("expected an origin with no path, such as https://example.com, or *")
    }
}

pub(crate) struct Cors(pub(crate) Vec<AllowedOrigin>);

impl Cors {
    /// The headers for any response to a request with these.
    pub(crate) fn response_headers(&self, request: &HeaderMap) -> HeaderMap {
        let mut headers = HeaderMap::new();
        if !self.0.is_empty() {
            headers.insert(VARY, HeaderValue::from_static("origin"));
        }
        if let Some(origin) = self.allowed_origin(request) {
            headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone());
            let exposed = HeaderValue::from_static(EXPOSED_HEADERS);
            headers.insert(ACCESS_CONTROL_EXPOSE_HEADERS, exposed);
        }
        headers
    }

    /// Whether a browser sent the request for a page that may not call. It asks before no `GET`, so
    /// any page could start work with an image's address. A person who follows a link may.
    pub(super) fn is_from_foreign_page(&self, request: &HeaderMap) -> bool {
        let is = |name, value| request.get(name).is_some_and(|it| it == value);
        let is_foreign = match request.contains_key("sec-fetch-site") {
            true => !is("sec-fetch-site", "same-origin") && !is("sec-fetch-dest", "document"),
            // Over plain HTTP to another host, a browser does not say whose page it is.
            false => {
                let agent = request.get(USER_AGENT).map(HeaderValue::as_bytes);
                request.contains_key(ORIGIN) || agent.is_some_and(|it| it.starts_with(b"Mozilla/"))
            }
        };
        is_foreign && self.allowed_origin(request).is_none()
    }

    pub(crate) fn is_preflight(head: &Parts) -> bool {
        head.method == Method::OPTIONS && head.headers.contains_key(ACCESS_CONTROL_REQUEST_METHOD)
    }

    /// The further headers that answer a preflight request, if its origin is allowed.
    pub(crate) fn permission(&self, request: &HeaderMap) -> Option<HeaderMap> {
        self.allowed_origin(request)?;
        let mut headers = HeaderMap::new();
        let methods = HeaderValue::from_static("POST, GET");
        headers.insert(ACCESS_CONTROL_ALLOW_METHODS, methods);
        headers.insert(ACCESS_CONTROL_MAX_AGE, HeaderValue::from_static(MAX_AGE));
        for names in request.get_all(ACCESS_CONTROL_REQUEST_HEADERS) {
            headers.append(ACCESS_CONTROL_ALLOW_HEADERS, names.clone());
        }
        Some(headers)
    }

    fn allowed_origin<'a>(&self, request: &'a HeaderMap) -> Option<&'a HeaderValue> {
        let origin = request.get(ORIGIN)?;
        let allows = |AllowedOrigin(allowed): &AllowedOrigin| allowed == "*" || origin == allowed;
        self.0.iter().any(allows).then_some(origin)
    }
}
