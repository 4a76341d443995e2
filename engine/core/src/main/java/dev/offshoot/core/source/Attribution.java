package dev.offshoot.core.source;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What javac knows about the nodes of some sources, matched to JavaParser's nodes by their place in the text. */
public final class Attribution {
    private final TypeSystem types;
    private final Map<Span, TypeMirror> typesBySpan = new HashMap<>();
    private final Map<Span, Element> elementsBySpan = new HashMap<>();
    private final Map<Element, Declared> methods = new HashMap<>();

    private record Span(SourceFile file, long start, long end) {}

    /** A method and the file that declares it. */
    public record Declared(SourceFile file, MethodDeclaration method) {}

    public Attribution(Javac javac, List<SourceFile> files) {
        // The empty unit is for when there are no files, which javac refuses.
        JavacTask task = javac.analysis(Stream.concat(files.stream().map(SourceFile::text), Stream.of(""))
                .map(Javac.Unit::new)
                .toList());
        try {
            Iterator<? extends CompilationUnitTree> units = task.parse().iterator();
            task.analyze();
            for (SourceFile file : files) {
                index(Trees.instance(task), units.next(), file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        types = new TypeSystem(task.getTypes(), task.getElements());
    }

    public TypeSystem types() {
        return types;
    }

    /** The static type of an expression or of a written type. */
    public Optional<TypeMirror> typeOf(SourceFile file, Node node) {
        return Optional.ofNullable(typesBySpan.get(spanOf(file, node)))
                .filter(type -> type.getKind() != TypeKind.ERROR);
    }

    /** What a name, a call or a {@code new} refers to. */
    public Optional<Element> elementOf(SourceFile file, Node node) {
        return Optional.ofNullable(elementsBySpan.get(spanOf(file, node)));
    }

    /** Empty for a method from outside these sources. */
    public Optional<Declared> declarationOf(Element method) {
        return Optional.ofNullable(methods.get(method));
    }

    private static Span spanOf(SourceFile file, Node node) {
        return new Span(file, file.start(node), file.end(node));
    }

    private void index(Trees trees, CompilationUnitTree unit, SourceFile file) {
        SourcePositions positions = trees.getSourcePositions();
        Map<Long, MethodDeclaration> methodsByEnd = new HashMap<>();
        file.unit().walk(MethodDeclaration.class, method -> methodsByEnd.put((long) file.end(method), method));
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree instanceof ExpressionTree || tree instanceof MethodTree) {
                    record(new TreePath(getCurrentPath(), tree));
                }
                return super.scan(tree, null);
            }

            private void record(TreePath path) {
                Tree tree = path.getLeaf();
                var span = new Span(file, positions.getStartPosition(unit, tree), positions.getEndPosition(unit, tree));
                Element element = trees.getElement(path);
                if (tree instanceof MethodTree) {
                    MethodDeclaration method = methodsByEnd.get(span.end());
                    if (method != null && element != null) {
                        methods.put(element, new Declared(file, method));
                    }
                    return;
                }
                if (element != null) {
                    elementsBySpan.putIfAbsent(span, element);
                }
                TypeMirror type = trees.getTypeMirror(path);
                if (type != null) {
                    typesBySpan.putIfAbsent(span, type);
                }
            }
        }.scan(new TreePath(unit), null);
    }
}
