### Techniques, and the steps that they prove.
