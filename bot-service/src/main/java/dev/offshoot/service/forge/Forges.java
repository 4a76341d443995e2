package dev.offshoot.service.forge;

import java.util.List;
import org.springframework.stereotype.Component;

/** Every forge that is set up. */
@Component
public class Forges {

    private final List<Forge> all;

    Forges(List<Forge> all) {
        this.all = all;
    }

    public Forge named(String id) {
        return all.stream()
                .filter(forge -> forge.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The forge " + id + " is not set up"));
    }
}
