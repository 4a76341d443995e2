package dev.offshoot.service.forge;

import org.eclipse.jgit.transport.CredentialsProvider;
import org.jspecify.annotations.Nullable;

/** Where the bot fetches and pushes. */
public record Remote(String uri, @Nullable CredentialsProvider credentials) {}
