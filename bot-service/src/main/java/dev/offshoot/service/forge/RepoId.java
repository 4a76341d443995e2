package dev.offshoot.service.forge;

/**
 * A repository on a forge.
 *
 * @param key what stays the same when it is renamed or transferred
 * @param name as the forge spells it now, with its owner if it has one: {@code Owner/name}
 */
public record RepoId(String forge, String key, String name) {}
