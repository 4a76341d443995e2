package dev.offshoot.core.seed;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import java.util.Map;

/**
 * What a host does before each test, as a driver that a clone can override.
 *
 * @param standIns by the name of a field, the local that takes its place
 */
public record Fixture(Driver driver, Map<String, Expr> standIns) {}
