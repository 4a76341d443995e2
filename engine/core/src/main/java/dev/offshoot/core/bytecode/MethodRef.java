package dev.offshoot.core.bytecode;

/** A method, by its class's internal name ({@code java/util/Map$Entry}), its name and its descriptor. */
public record MethodRef(String owner, String name, String descriptor) {}
