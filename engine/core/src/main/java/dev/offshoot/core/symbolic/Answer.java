package dev.offshoot.core.symbolic;

/** What is known of a set of constraints. */
sealed interface Answer permits Solution, Answer.Failure {
    enum Failure implements Answer {
        UNSATISFIABLE,
        /** A limit was reached, which says nothing of any other set. */
        GAVE_UP
    }
}
