package dev.offshoot.service.web;

import dev.offshoot.model.config.Config;
import dev.offshoot.model.config.Limit;
import dev.offshoot.service.budget.Budgets;
import dev.offshoot.ui.CeilingsPage;
import dev.offshoot.ui.SettingField;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Only the operator gets here. */
@Controller
@RequestMapping("/ceilings")
class CeilingController {
    private final Site site;
    private final Budgets budgets;

    CeilingController(Site site, Budgets budgets) {
        this.site = site;
        this.budgets = budgets;
    }

    @GetMapping
    ResponseEntity<String> show(@RequestParam Map<String, String> query) {
        return site.show(page(SettingsForm.showing(budgets.ceilings()), query.containsKey("saved")));
    }

    @PostMapping
    ResponseEntity<String> save(@RequestParam Map<String, String> fields) {
        SettingsForm form = SettingsForm.read(fields, List.of(Limit.values()), Config::with);
        if (!form.problems().isEmpty()) {
            return site.show(HttpStatus.UNPROCESSABLE_CONTENT, page(form, false));
        }
        budgets.changeCeilings(old -> form.config());
        return Site.redirect("/ceilings?saved");
    }

    private static CeilingsPage page(SettingsForm form, boolean saved) {
        return new CeilingsPage(
                Stream.of(Limit.values())
                        .map(limit -> new SettingField(
                                limit,
                                form.typedFor(limit),
                                limit.unit().format(limit.most()),
                                "",
                                null,
                                "A repository starts with " + limit.unit().format(limit.byDefault()) + ".",
                                null,
                                form.problemOf(limit)))
                        .toList(),
                saved);
    }
}
