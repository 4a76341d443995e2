package dev.offshoot.maven;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The parameters of a plugin that is about to run, as the plugin will see them. */
final class Parameters {
    private final Xpp3Dom configuration;
    private final PluginParameterExpressionEvaluator evaluator;

    Parameters(ExecutionEvent event) {
        this.configuration = event.getMojoExecution().getConfiguration();
        this.evaluator = new PluginParameterExpressionEvaluator(event.getSession(), event.getMojoExecution());
    }

    /** Empty when it is not set. */
    String text(String name) {
        return valueOf(configuration.getChild(name));
    }

    boolean flag(String name) {
        return Boolean.parseBoolean(text(name));
    }

    List<String> list(String name) {
        List<String> items = new ArrayList<>();
        for (Xpp3Dom child : children(name)) {
            items.add(valueOf(child));
        }
        if (items.isEmpty()) {
            items.addAll(Arrays.asList(text(name).split("\\s*,\\s*", -1)));
        }
        items.removeIf(item -> item.isEmpty() || item.equals("[]"));
        return items;
    }

    /** Reads both of Maven's forms: an element for each name, and {@code <property>} with a name and a value. */
    Map<String, String> map(String name) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (Xpp3Dom child : children(name)) {
            if (child.getChild("name") != null) {
                entries.put(valueOf(child.getChild("name")), valueOf(child.getChild("value")));
            } else {
                entries.put(child.getName(), valueOf(child));
            }
        }
        return entries;
    }

    /** Maven configures a plugin only after it has announced it, so the plugin sees this value. */
    void set(String name, String value) {
        Xpp3Dom parameter = configuration.getChild(name);
        if (parameter != null) {
            parameter.setValue(value);
        }
    }

    void remove(String name) {
        for (int i = configuration.getChildCount() - 1; i >= 0; i--) {
            if (configuration.getChild(i).getName().equals(name)) {
                configuration.removeChild(i);
            }
        }
    }

    private Xpp3Dom[] children(String name) {
        Xpp3Dom parameter = configuration.getChild(name);
        return parameter == null ? new Xpp3Dom[0] : parameter.getChildren();
    }

    private String valueOf(@Nullable Xpp3Dom element) {
        if (element == null) {
            return "";
        }
        try {
            Object value = evaluator.evaluate(element.getValue());
            if (value == null) {
                value = evaluator.evaluate(element.getAttribute("default-value"));
            }
            return value == null ? "" : value.toString().trim();
        } catch (ExpressionEvaluationException e) {
            throw new IllegalStateException("Cannot evaluate the parameter " + element.getName(), e);
        }
    }
}
