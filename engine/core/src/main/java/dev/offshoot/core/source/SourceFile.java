package dev.offshoot.core.source;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Position;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Java source with its syntax tree. Code is always cut from the original text, never printed from the tree. */
public final class SourceFile {
    private final String path;
    private final String text;
    private final Charset charset;
    private final CompilationUnit unit;
    private final int[] lineStarts;

    private SourceFile(String path, String text, Charset charset, CompilationUnit unit) {
        this.path = path;
        this.text = text;
        this.charset = charset;
        this.unit = unit;
        this.lineStarts = IntStream.concat(
                        IntStream.of(0),
                        Pattern.compile("\r\n|\r|\n").matcher(text).results().mapToInt(end -> end.end()))
                .toArray();
    }

    /** Empty when the file does not parse. One that is not valid in its charset is read as Latin-1, which is lossless. */
    public static Optional<SourceFile> read(Path root, Path file, Charset charset) {
        String path = root.relativize(file).toString().replace(File.separatorChar, '/');
        try {
            byte[] bytes = Files.readAllBytes(file);
            try {
                return parse(
                        path,
                        charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(),
                        charset);
            } catch (CharacterCodingException e) {
                return parse(path, new String(bytes, StandardCharsets.ISO_8859_1), StandardCharsets.ISO_8859_1);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Optional<SourceFile> parse(String path, String text, Charset charset) {
        String withoutMark = text.startsWith("\uFEFF") ? " " + text.substring(1) : text;
        var configuration = new ParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE)
                .setAttributeComments(false);
        return new JavaParser(configuration)
                .parse(withoutMark)
                .getResult()
                .filter(unit -> unit.getParsed() == Node.Parsedness.PARSED)
                .map(unit -> new SourceFile(path, withoutMark, charset, unit));
    }

    /** Relative to the repository. */
    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    public Charset charset() {
        return charset;
    }

    public CompilationUnit unit() {
        return unit;
    }

    public String packageName() {
        return unit.getPackageDeclaration().map(p -> p.getNameAsString()).orElse("");
    }

    public int start(Node node) {
        return offset(node.getBegin().orElseThrow());
    }

    /** Exclusive. */
    public int end(Node node) {
        return offset(node.getEnd().orElseThrow()) + 1;
    }

    public String textOf(Node node) {
        return text.substring(start(node), end(node));
    }

    public static int firstLine(Node node) {
        return node.getBegin().orElseThrow().line;
    }

    public static int lastLine(Node node) {
        return node.getEnd().orElseThrow().line;
    }

    /** A line without its line end; the first is 1. */
    public String line(int number) {
        int end = number < lineStarts.length ? lineStarts[number] : text.length();
        return text.substring(lineStarts[number - 1], end).replaceFirst("[\r\n]+$", "");
    }

    /** The whole lines that a node stands on, joined by {@code \n}. */
    public String linesOf(Node node) {
        return IntStream.rangeClosed(firstLine(node), lastLine(node))
                .mapToObj(this::line)
                .collect(Collectors.joining("\n"));
    }

    public String indentOf(Node node) {
        String line = line(firstLine(node));
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** Whether nothing but a line comment follows the node on its last line. */
    public boolean endsItsLine(Node node) {
        String rest = line(lastLine(node))
                .substring(node.getEnd().orElseThrow().column)
                .strip();
        return rest.isEmpty() || rest.equals(";") || rest.startsWith("//");
    }

    private int offset(Position position) {
        return lineStarts[position.line - 1] + position.column - 1;
    }
}
