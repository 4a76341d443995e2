package dev.offshoot.ui;

import dev.offshoot.model.config.Filter;
import dev.offshoot.model.config.Setting;
import org.jspecify.annotations.Nullable;

/**
 * One setting in a form.
 *
 * @param inherited what holds if the field is left empty
 * @param effective what holds now; empty on a page that cannot tell
 * @param remark what else bears on it, such as a ceiling
 */
public record SettingField(
        Setting setting,
        String typed,
        String inherited,
        String effective,
        @Nullable Badge source,
        String remark,
        @Nullable Usage usage,
        String problem) {
    public record Usage(String text, long used, long limit) {}

    public boolean isList() {
        return setting instanceof Filter;
    }
}
