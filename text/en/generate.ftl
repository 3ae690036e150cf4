### The kinds of puzzle that can be dealt.
