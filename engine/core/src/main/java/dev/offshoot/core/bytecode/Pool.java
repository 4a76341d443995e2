package dev.offshoot.core.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;

/** The texts in a class file's constant pool, which name all that the class uses. */
public final class Pool {
    private static final int TEXT = 1;
    private static final Pattern IN_A_DESCRIPTOR = Pattern.compile("L([\\p{L}\\p{N}_$/]++)[;<]");

    private Pool() {}

    /** Empty for bytes that are no class. */
    public static List<String> textsOf(byte[] classFile) {
        List<String> texts = new ArrayList<>();
        try {
            var reader = new ClassReader(classFile);
            for (int item = 1; item < reader.getItemCount(); item++) {
                int offset = reader.getItem(item);
                if (offset > 0 && reader.readByte(offset - 1) == TEXT) {
                    texts.add(new String(classFile, offset + 2, reader.readUnsignedShort(offset), UTF_8));
                }
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException notAClass) {
            return List.of();
        }
        return texts;
    }

    /** The texts themselves, and the internal names in those that are descriptors. */
    public static Set<String> namesIn(List<String> texts) {
        Set<String> names = new HashSet<>(texts);
        for (String text : texts) {
            if (text.indexOf(';') > 0) {
                IN_A_DESCRIPTOR.matcher(text).results().forEach(match -> names.add(match.group(1)));
            }
        }
        return names;
    }
}
