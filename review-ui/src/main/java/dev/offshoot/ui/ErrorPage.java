package dev.offshoot.ui;

public record ErrorPage(String title, String advice) implements Page {}
