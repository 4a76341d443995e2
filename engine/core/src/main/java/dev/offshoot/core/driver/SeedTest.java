package dev.offshoot.core.driver;

import com.github.javaparser.ast.body.MethodDeclaration;
import dev.offshoot.core.source.SourceFile;

/** An existing test that drivers grow from. It is declared in its host or in a class that the host extends. */
public record SeedTest(SourceFile file, MethodDeclaration method) {

    public String name() {
        return method.getNameAsString();
    }
}
