package dev.offshoot.service.repo;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

/** A repository that the bot watches. */
@Entity
public class Repo {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String forge = "";
    private String name = "";
    private int budgetSeconds = Budget.DEFAULT.seconds();
    private int maxTests = Budget.DEFAULT.maxTests();

    protected Repo() {}

    Repo(String forge, String name) {
        this.forge = forge;
        this.name = name;
    }

    public long id() {
        return id;
    }

    public String forge() {
        return forge;
    }

    public String name() {
        return name;
    }

    public Budget budget() {
        return new Budget(budgetSeconds, maxTests);
    }

    public void budget(Budget budget) {
        budgetSeconds = budget.seconds();
        maxTests = budget.maxTests();
    }
}
