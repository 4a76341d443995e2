package dev.offshoot.core.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.goal.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramTest {
    private static Program program;

    @BeforeAll
    static void compile(@TempDir Path root) throws IOException {
        program = Subject.compiled(root, "src/Shapes.java", """
                interface Shape { void draw(); }
                class Pen { public void draw() {} }
                class Square extends Pen implements Shape {}
                class Tile extends Square { public void draw() { super.draw(); } }
                class Shapes {
                    static void any(Shape shape) { shape.draw(); }
                    static Runnable later(Tile tile) {
                        return tile::draw;
                    }
                }
                """).program();
    }

    private static MethodRef draw(String owner) {
        return new MethodRef(owner, "draw", "()V");
    }

    @Test
    void subtypesAreTransitive() {
        assertThat(program.subtypesOf("Shape")).containsExactly("Square", "Tile");
    }

    @Test
    void aVirtualCallReachesOverridesAndInheritedImplementations() {
        assertThat(program.calleesOf(new MethodRef("Shapes", "any", "(LShape;)V")))
                .containsExactly(draw("Shape"), draw("Pen"), draw("Tile"));
    }

    @Test
    void aSuperCallReachesOnlyWhatItInherits() {
        assertThat(program.calleesOf(draw("Tile"))).containsExactly(draw("Pen"));
    }

    @Test
    void makingAMethodReferenceCountsAsACall() {
        assertThat(program.callersOf(draw("Tile"))).extracting(program::lineOf).containsExactly(6, 8);
    }

    @Test
    void filesThatNoLoaderWouldFindAreLeftOut(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("Pen.class"), program.bytesOf("Pen"));
        Files.write(folder.resolve("Misplaced.class"), program.bytesOf("Tile"));
        Files.writeString(folder.resolve("Notes.class"), "a resource, not a class");
        assertThat(Program.of(List.of(folder, folder.resolve("missing"))).classes())
                .extracting(type -> type.name)
                .containsExactly("Pen");
    }
}
