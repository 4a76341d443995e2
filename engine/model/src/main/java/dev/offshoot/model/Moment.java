package dev.offshoot.model;

/**
 * How far the search had come.
 *
 * @param millis since the project was built
 * @param reached the branches and lines that some input had reached, whether or not a test came of it
 */
public record Moment(long millis, int reached) {}
