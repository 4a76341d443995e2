package dev.offshoot.core.symbolic;

import java.util.List;

/** That a step's selector is one of some keys or, if not {@code among} them, none. */
record Demand(Step step, List<Long> keys, boolean among) {}
