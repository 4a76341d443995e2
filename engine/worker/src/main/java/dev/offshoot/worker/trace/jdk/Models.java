package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Scalars;
import java.io.Reader;
import java.io.StringWriter;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers a call that no traced method took. */
public final class Models {
    /** The owner that a string concatenation is listed under. */
    public static final String CONCATENATION = "java/lang/invoke/StringConcatFactory";

    /** The owner of the call that finds the case of a switch with patterns. */
    public static final String PATTERN_SWITCH = "java/lang/runtime/SwitchBootstraps";

    private static final ModelTable TABLE = new ModelTable();

    static {
        NumberModels.addTo(TABLE);
        FloatModels.addTo(TABLE);
        ParsingModels.addTo(TABLE);
        CharacterModels.addTo(TABLE);
        StringQueries.addTo(TABLE);
        StringMakers.addTo(TABLE);
        BuilderModels.addTo(TABLE);
        ObjectModels.addTo(TABLE);
        ArrayModels.addTo(TABLE);
        CollectionModels.addTo(TABLE);
        ReaderModels.addTo(TABLE);
        TokenModels.addTo(TABLE);
        PatternSwitchModel.addTo(TABLE);
    }

    private Models() {}

    public static void answer(Call call) {
        Call referred = MethodReferences.behind(call);
        if (referred != null) {
            answer(referred);
            call.answer(referred.result());
        } else if (call.site.owner.equals(HoleModel.OWNER)) {
            HoleModel.apply(call);
        } else if (call.site.owner.equals(RecordModels.OWNER)) {
            RecordModels.apply(call);
        } else if (call.isSymbolic()) {
            Model model = find(call);
            if (model == null || !model.apply(call)) {
                Unmodelled.apply(call);
            }
        } else if (!Unmodelled.answerAsMock(call)) {
            ObjectModels.followClone(call);
        }
    }

    /** By the receiver's own class, since a string is often called as an Object or a CharSequence. */
    private static @Nullable Model find(Call call) {
        Object receiver = call.receiver();
        return TABLE.find(receiver == null ? call.site.owner : familyOf(receiver), call.site.name);
    }

    private static String familyOf(Object receiver) {
        if (receiver instanceof String) {
            return "java/lang/String";
        } else if (receiver instanceof StringBuilder || receiver instanceof StringBuffer) {
            return "java/lang/StringBuilder";
        } else if (receiver instanceof Enum) {
            return "java/lang/Enum";
        } else if (Scalars.isScalar(receiver) || TokenModels.cuts(receiver)) {
            return receiver.getClass().getName().replace('.', '/');
        } else if (receiver.getClass() == StringWriter.class) {
            return "java/io/StringWriter";
        } else if (receiver instanceof Reader) {
            return "java/io/Reader";
        } else if (receiver instanceof Collection || receiver instanceof Map) {
            return "java/util/Collection";
        }
        return receiver.getClass().isArray() ? ArrayModels.ANY_ARRAY : "java/lang/Object";
    }
}
