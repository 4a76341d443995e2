package dev.offshoot.ui;

import java.util.List;

public record LoginPage(String problem, List<Link> forges) implements Page {}
