package dev.offshoot.service.forge;

import java.util.List;
import org.springframework.stereotype.Component;

/** Every forge that the service can talk to. */
@Component
public class Forges {

    private final List<Forge> all;

    Forges(List<Forge> all) {
        this.all = all;
    }

    /** Those that the operator has connected. */
    public List<Forge> setUp() {
        return all.stream().filter(Forge::isSetUp).toList();
    }

    public Forge named(String id) {
        return all.stream()
                .filter(forge -> forge.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The forge " + id + " is not set up"));
    }
}
