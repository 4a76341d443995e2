package dev.offshoot.ui;

import java.util.List;

public record CeilingsPage(List<SettingField> fields, boolean saved) implements Page {}
