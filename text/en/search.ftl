### The steps of the watchable search.
