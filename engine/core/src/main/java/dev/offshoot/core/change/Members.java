package dev.offshoot.core.change;

import com.github.javaparser.JavaParser;
import com.github.javaparser.JavaToken;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Cuts a source file into members, and keeps of each only the tokens that bear on what it does. */
final class Members {
    private final String ownName;
    private final Set<JavaToken> taken = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Member> members = new ArrayList<>();

    private Members(String ownName) {
        this.ownName = ownName;
    }

    /** Empty when the source does not parse. */
    static Optional<List<Member>> of(String path, String source) {
        ParserConfiguration configuration = new ParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE)
                .setAttributeComments(false);
        ParseResult<CompilationUnit> result = new JavaParser(configuration).parse(source);
        return result.getResult().filter(unit -> result.isSuccessful()).map(unit -> {
            Members file = new Members(path.replaceAll(".*/|\\.java$", ""));
            unit.findAll(AnnotationExpr.class).forEach(annotation -> file.take(annotation, Map.of()));
            unit.getTypes().forEach(type -> file.add("", type));
            return file.members;
        });
    }

    private void add(String outer, BodyDeclaration<?> declaration) {
        String name = outer + "." + normal(nameOf(declaration));
        if (declaration instanceof EnumDeclaration enumeration) {
            enumeration.getEntries().forEach(constant -> add(name, constant));
        }
        if (declaration instanceof TypeDeclaration<?> type) {
            type.getMembers().forEach(member -> add(name, member));
        }
        String parameters = declaration instanceof CallableDeclaration<?> callable
                ? callable.getParameters().stream()
                        .map(parameter -> normal(parameter.getType().asString()))
                        .toList()
                        .toString()
                : "";
        List<Member.Token> tokens = take(declaration, Locals.in(declaration));
        if (declaration instanceof EnumDeclaration) {
            tokens.removeIf(token -> token.text().equals(",") || token.text().equals(";"));
        }
        members.add(new Member(name, parameters, tokens));
    }

    private static String nameOf(BodyDeclaration<?> declaration) {
        if (declaration instanceof FieldDeclaration field) {
            return field.getVariable(0).getNameAsString();
        }
        return declaration instanceof NodeWithSimpleName<?> named ? named.getNameAsString() : "<initializer>";
    }

    /** The node's tokens that no earlier call took. */
    private List<Member.Token> take(Node node, Map<JavaToken, Integer> locals) {
        List<Member.Token> tokens = new ArrayList<>();
        for (JavaToken token : node.getTokenRange().orElseThrow()) {
            if (!token.getCategory().isWhitespaceOrComment() && !token.getText().equals("final") && taken.add(token)) {
                String text = normal(token.getText());
                Integer local = locals.get(token);
                tokens.add(new Member.Token(
                        text,
                        local == null ? text : "<local " + local + ">",
                        token.getRange().orElseThrow().begin.line));
            }
        }
        return tokens;
    }

    /** A class is renamed with its file, and a text block is indented with its code. */
    private String normal(String text) {
        if (text.startsWith("\"\"\"")) {
            return text.substring(3).strip().equals("\"\"\"")
                    ? "\"\""
                    : text.replaceFirst("^.*\\R", "").stripIndent();
        }
        return text.equals(ownName) ? "<this file>" : text;
    }
}
