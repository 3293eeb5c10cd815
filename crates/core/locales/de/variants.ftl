### The steps of variants.
