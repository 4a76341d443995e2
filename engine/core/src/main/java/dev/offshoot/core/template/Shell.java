package dev.offshoot.core.template;

import com.github.javaparser.ast.body.MethodDeclaration;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Style;
import dev.offshoot.core.source.Javac;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.Framework;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The source of a host with templates in place of its tests, and one entry that the worker runs them through. */
final class Shell {
    private static final String RUN = " throws Throwable { dev.offshoot.worker.Template.run(this); }\n";

    private final List<Template> templates;
    private final int[] starts;
    private final Javac.Unit unit;

    /** @param templates all of one host */
    Shell(List<Template> templates) {
        this.templates = templates;
        this.starts = new int[templates.size()];
        Host host = templates.get(0).host();
        SourceFile file = host.file();
        int afterPackage = file.unit().getPackageDeclaration().map(file::end).orElse(0);
        var text = new StringBuilder(file.text().substring(0, afterPackage)).append(imports());
        int from = afterPackage;
        for (MethodDeclaration test : host.declaration().getMethods()) {
            if (Style.isTest(test, host.framework()) && !isCalled(file, test)) {
                text.append(file.text(), from, file.start(test));
                from = file.end(test);
            }
        }
        int closingBrace = file.end(host.declaration()) - 1;
        text.append(file.text(), from, closingBrace).append(entry(host.framework()));
        for (int i = 0; i < templates.size(); i++) {
            text.append("public void ").append(methodName(i)).append("() throws Throwable {");
            starts[i] = text.length();
            text.append(templates.get(i).body()).append("}\n");
        }
        unit = new Javac.Unit(text.append(file.text().substring(closingBrace)).toString());
    }

    static String methodName(int index) {
        return "offshoot$" + index;
    }

    List<Template> templates() {
        return templates;
    }

    Javac.Unit unit() {
        return unit;
    }

    /** The templates that a compile error spoils, each with the statement at fault. */
    Map<Template, Set<Integer>> blame(int offset) {
        Map<Template, Set<Integer>> spoiled = new HashMap<>();
        for (int i = 0; i < starts.length; i++) {
            Template template = templates.get(i);
            if (offset >= starts[i] && offset <= starts[i] + template.body().length()) {
                spoiled.put(template, Set.of(template.statementAt(offset - starts[i])));
                return spoiled;
            }
        }
        String text = unit.getCharContent(true);
        String line = offset < 0
                ? ""
                : text.substring(text.lastIndexOf('\n', offset) + 1, Math.max(offset, text.indexOf('\n', offset)));
        templates.stream()
                .filter(template -> template.imports().stream().anyMatch(name -> line.equals("import " + name + ";")))
                .forEach(template -> spoiled.put(template, Set.of()));
        if (spoiled.isEmpty()) {
            templates.forEach(template -> spoiled.put(template, Set.of()));
        }
        return spoiled;
    }

    private String imports() {
        return templates.stream()
                .flatMap(template -> template.imports().stream())
                .distinct()
                .map(name -> "\nimport " + name + ";\n")
                .collect(Collectors.joining());
    }

    private static boolean isCalled(SourceFile file, MethodDeclaration test) {
        String call = test.getNameAsString() + "(";
        return test.isAnnotationPresent("Override")
                || file.text().indexOf(call) != file.text().lastIndexOf(call);
    }

    private static String entry(Framework framework) {
        return switch (framework) {
            case JUNIT3 -> "public void testOffshootEntry()" + RUN;
            case JUNIT4 -> "@org.junit.Test public void offshootEntry()" + RUN;
            case JUPITER ->
                "@org.junit.jupiter.api.TestTemplate @org.junit.jupiter.api.extension.ExtendWith("
                        + "dev.offshoot.worker.runner.CandidateStream.class) void offshootEntry()" + RUN;
            case TESTNG ->
                "@org.testng.annotations.Test(dataProvider = \"candidates\", dataProviderClass = "
                        + "dev.offshoot.worker.runner.CandidateRows.class) public void offshootEntry(boolean more)"
                        + RUN;
        };
    }
}
