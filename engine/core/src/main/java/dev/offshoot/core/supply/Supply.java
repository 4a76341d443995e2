package dev.offshoot.core.supply;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.diagnosis.Clues;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;
import java.util.Random;

/** All that new expressions are made from in one module. */
public final class Supply {
    private final Donors donors;
    private final Ids ids;
    private final List<Source> sources;

    public Supply(Program program, TypeSystem types, Ids ids) {
        this.ids = ids;
        this.donors = new Donors(types);
        this.sources = List.of(
                new InScope(), donors, new Producers(program, types), new Recipes(), new Lambdas(), new Stubs());
    }

    public Ids ids() {
        return ids;
    }

    /** Offers a driver's expressions to all later ones. */
    public void learnFrom(Driver driver) {
        donors.add(driver);
    }

    /** The values that tests pass to parameters of a name. */
    public List<Object> valuesFor(String parameter) {
        return donors.valuesFor(parameter);
    }

    /** For expressions that stand in a driver's statement, or just before it. */
    public Maker maker(Driver driver, int statement, Clues clues, Random random) {
        return new Maker(this, driver, statement, clues, random);
    }

    Donors donors() {
        return donors;
    }

    List<Source> sources() {
        return sources;
    }
}
