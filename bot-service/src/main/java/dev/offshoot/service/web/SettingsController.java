package dev.offshoot.service.web;

import dev.offshoot.model.config.Setting;
import dev.offshoot.service.budget.Budgets;
import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.Check;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import dev.offshoot.ui.SettingsPage;
import dev.offshoot.ui.Words;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;

@Controller
@RequestMapping({Guard.HOSTED, Guard.OWNED})
class SettingsController {

    private static final Logger LOG = LoggerFactory.getLogger(SettingsController.class);

    private final Site site;
    private final Guard guard;
    private final Listings listings;
    private final RepoStore repos;
    private final Forges forges;
    private final Budgets budgets;
    private final BudgetFields fields;
    private final TransactionTemplate transactions;

    SettingsController(
            Site site,
            Guard guard,
            Listings listings,
            RepoStore repos,
            Forges forges,
            Budgets budgets,
            BudgetFields fields,
            TransactionTemplate transactions) {
        this.site = site;
        this.guard = guard;
        this.listings = listings;
        this.repos = repos;
        this.forges = forges;
        this.budgets = budgets;
        this.fields = fields;
        this.transactions = transactions;
    }

    @GetMapping("/settings")
    ResponseEntity<String> show(@PathVariable Map<String, String> path, @RequestParam Map<String, String> query)
            throws ForgeUnavailableException {
        Repo repo = find(path);
        return site.show(page(
                repo,
                SettingsForm.showing(budgets.of(repo).page()),
                repo.signCommits(),
                repo.signOff(),
                query.containsKey("saved")));
    }

    @PostMapping("/settings")
    ResponseEntity<String> save(@PathVariable Map<String, String> path, @RequestParam Map<String, String> sent)
            throws ForgeUnavailableException {
        Repo repo = find(path);
        SettingsForm form = SettingsForm.read(sent, Setting.all(), budgets.of(repo)::typed);
        boolean sign = sent.containsKey("sign");
        boolean signOff = sent.containsKey("signOff");
        if (!form.problems().isEmpty()) {
            return site.show(HttpStatus.UNPROCESSABLE_CONTENT, page(repo, form, sign, signOff, false));
        }
        budgets.changePage(repo, old -> form.config());
        return change(repo, current -> current.signing(sign, signOff));
    }

    @PostMapping("/resume")
    ResponseEntity<String> resume(@PathVariable Map<String, String> path) {
        return change(find(path), Repo::heeded);
    }

    @PostMapping("/trust")
    ResponseEntity<String> trust(@PathVariable Map<String, String> path, @RequestParam boolean trusted) {
        Repo repo = find(path);
        if (!guard.isOperator()) {
            throw new Refusal(HttpStatus.FORBIDDEN, "Only the service's operator can trust a repository.");
        }
        return change(repo, current -> current.trusted(trusted));
    }

    /** Reads the row again, so as not to undo what a job has changed meanwhile. */
    private ResponseEntity<String> change(Repo repo, Consumer<Repo> change) {
        transactions.executeWithoutResult(
                transaction -> repos.findById(repo.id()).ifPresent(change));
        return Site.redirect(repo.page() + "/settings?saved");
    }

    private SettingsPage page(Repo repo, SettingsForm form, boolean sign, boolean signOff, boolean saved)
            throws ForgeUnavailableException {
        String file = repo.fileCommit()
                .map(commit -> "The file was last read at " + Words.commit(commit) + ".")
                .orElse("At the last run the default branch had no such file.");
        return new SettingsPage(
                listings.link(repo),
                fields.of(repo, budgets.of(repo), form),
                file,
                repo.fileProblems(),
                sign,
                signOff,
                repo.trusted(),
                saved,
                repo.paused(),
                gateWarning(repo));
    }

    private String gateWarning(Repo repo) throws ForgeUnavailableException {
        Forge forge = forges.named(repo.forge());
        if (repo.removed() || !forge.isSetUp() || !forge.hasPeoplesPulls()) {
            return "";
        }
        String gate = "the check \"" + Check.Kind.GATE.label() + "\"";
        try {
            String branch = forge.facts(repo.onForge()).defaultBranch();
            Optional<Boolean> required = forge.requiresGate(repo.onForge(), branch);
            if (required.isPresent()) {
                return required.get()
                        ? ""
                        : "Tests can be merged unreviewed: " + branch + " does not require " + gate
                                + ". Add it to that branch's protection on " + forge.title() + ".";
            }
        } catch (ForgeUnavailableException e) {
            throw e;
        } catch (IOException e) {
            LOG.warn("The rules of {} could not be read: {}", repo.name(), e.getMessage());
        }
        return forge.title() + " does not tell the bot whether the default branch requires " + gate
                + ". Unless it does, tests can be merged unreviewed.";
    }

    private Repo find(Map<String, String> path) {
        Repo repo = guard.repo(path);
        if (!guard.may(Access.ADMIN, repo)) {
            throw new ResponseStatusException(HttpStatus.FORBIDDEN);
        }
        return repo;
    }
}
