package dev.offshoot.core.symbolic;

/** One of each optimization for a Z3 context. What they remember is about its handles, and so ends with it. */
record Optimizers(
        Z3 z3, Rewriting rewriting, Simplification simplification, Independence independence, AnswerCache cache) {
    static Optimizers over(Z3 z3) {
        return new Optimizers(z3, new Rewriting(z3), new Simplification(z3), new Independence(z3), new AnswerCache(z3));
    }
}
