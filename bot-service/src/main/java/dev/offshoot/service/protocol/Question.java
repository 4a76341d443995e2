package dev.offshoot.service.protocol;

/**
 * A value as a reviewer sees it. It is a decoy if {@code shown} is not the true value.
 *
 * @param test a {@link NewTest#id()}
 * @param value an {@link ExpectedValue#id()} within that test
 */
public record Question(String test, String value, String shown) {}
