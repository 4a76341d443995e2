package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.MethodRef;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** Names methods as a person does. */
public final class MethodNames {
    private static final Pattern LAMBDA = Pattern.compile("lambda\\$(?:([^$]+)\\$)?.+");

    private MethodNames() {}

    /** Such as {@code Cart.total(int)}, {@code new Cart.Line(String)} or {@code a lambda in Cart.total}. */
    public static String readable(MethodRef method) {
        String owner = method.owner().substring(method.owner().lastIndexOf('/') + 1);
        String type = owner.replaceAll("(?<=.)\\$(?=\\D)", ".");
        Matcher lambda = LAMBDA.matcher(method.name());
        if (lambda.matches()) {
            String host = lambda.group(1);
            boolean named = host != null && !host.matches("new|static|null");
            return "a lambda in " + (named ? type + "." + host : type);
        }
        String parameters = Arrays.stream(Type.getArgumentTypes(method.descriptor()))
                .map(parameter -> parameter.getClassName().replaceFirst(".*[.$](?=.)", ""))
                .collect(Collectors.joining(", ", "(", ")"));
        return switch (method.name()) {
            case "<clinit>" -> "the static initialiser of " + type;
            case "<init>" -> "new " + type + parameters;
            default -> type + "." + method.name() + parameters;
        };
    }

    static boolean isLambda(MethodRef method) {
        return LAMBDA.matcher(method.name()).matches();
    }
}
