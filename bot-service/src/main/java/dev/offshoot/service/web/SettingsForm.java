package dev.offshoot.service.web;

import dev.offshoot.model.FormatException;
import dev.offshoot.model.config.Config;
import dev.offshoot.model.config.Setting;
import dev.offshoot.service.budget.Typing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The settings as they stand in a form, and what is wrong with them. An empty field leaves its setting open. */
record SettingsForm(Map<String, String> typed, Config config, Map<String, String> problems) {
    static SettingsForm showing(Config config) {
        return new SettingsForm(
                Setting.all().stream()
                        .collect(Collectors.toMap(Setting::key, setting -> String.join("\n", config.textOf(setting)))),
                config,
                Map.of());
    }

    static SettingsForm read(Map<String, String> fields, List<? extends Setting> settings, Typing typing) {
        Config config = Config.EMPTY;
        Map<String, String> problems = new HashMap<>();
        for (Setting setting : settings) {
            String text = fields.getOrDefault(setting.key(), "").strip();
            try {
                config = text.isEmpty()
                        ? config
                        : typing.with(config, setting.key(), text.lines().toList());
            } catch (FormatException e) {
                problems.put(setting.key(), String.valueOf(e.getMessage()));
            }
        }
        return new SettingsForm(fields, config, problems);
    }

    String typedFor(Setting setting) {
        return typed.getOrDefault(setting.key(), "");
    }

    String problemOf(Setting setting) {
        return problems.getOrDefault(setting.key(), "");
    }
}
