package dev.offshoot.core.source;

import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** A method or constructor as one call sees it: its type variables are replaced by types that can be written. */
public record Member(ExecutableElement element, List<TypeMirror> parameters, TypeMirror result) {

    public String name() {
        return isConstructor()
                ? owner().getSimpleName().toString()
                : element.getSimpleName().toString();
    }

    public TypeElement owner() {
        return TypeSystem.ownerOf(element);
    }

    public boolean isConstructor() {
        return element.getKind() == ElementKind.CONSTRUCTOR;
    }

    /** The name of the parameter that takes an argument; {@code arg0} and so on where the class file has none. */
    public String parameterName(int argument) {
        List<? extends VariableElement> declared = element.getParameters();
        return declared.get(Math.min(argument, declared.size() - 1))
                .getSimpleName()
                .toString();
    }
}
