package dev.offshoot.worker.guard;

import static dev.offshoot.worker.guard.GuardSite.field;
import static dev.offshoot.worker.guard.GuardSite.local;

import dev.offshoot.worker.guard.GuardSite.Operand;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** The JDK's ways out of the JVM, from 8 on. A class or method that this JDK lacks is passed over. */
final class GuardSites {
    private static final String FS = "sun/nio/fs/";
    private static final Operand THIS = local(0);
    private static final Operand FIRST = local(1);
    private static final Operand SECOND = local(2);

    private final List<GuardSite> sites = new ArrayList<>();

    private GuardSites() {}

    static List<GuardSite> all() {
        GuardSites list = new GuardSites();
        list.processes();
        list.files();
        list.fileSystem("Unix");
        list.fileSystem("Windows");
        list.attributes();
        list.secureDirectories();
        list.network();
        return list.sites;
    }

    private void processes() {
        add("java/lang/Runtime", "(exit|halt)\\(", "exit");
        add("java/lang/ProcessImpl", "start\\(", "process");
        add("java/lang/ProcessHandleImpl", "destroyProcess\\(", "process");
    }

    private void files() {
        add("java/io/FileOutputStream", "<init>\\(Ljava/io/File;Z", "write", FIRST);
        add("java/io/RandomAccessFile", "<init>\\(Ljava/io/File;Ljava/lang/String;", "open", FIRST, SECOND);
        String file = "java/io/File";
        // The field is what the JDK acts on; a subclass or a mock may answer getPath() with anything.
        Operand path = field(THIS, file, "path", "java/lang/String");
        add(file, "(delete|deleteOnExit|createNewFile|renameTo)\\(", "entry", path);
        add(file, "renameTo\\(", "entry", FIRST);
        add(file, "mkdir\\(", "folder", path);
        add(file, "set(LastModified|ReadOnly|Writable|Readable|Executable)\\(", "write", path);
        add(file, "createTempFile\\(.*Ljava/io/File;\\)", "tempFileIn", local(2));
    }

    private void fileSystem(String system) {
        String provider = FS + system + "FileSystemProvider";
        add(provider, "new(Byte|File|AsynchronousFile)Channel\\(", "open", FIRST, SECOND);
        add(provider, "(implDelete|move|createSymbolicLink|createLink)\\(", "entry", FIRST);
        add(provider, "(copy|move)\\(", "entry", SECOND);
        // A hard link is a second name for the same contents.
        add(provider, "createLink\\(", "write", SECOND);
        add(provider, "createDirectory\\(", "folder", FIRST);
    }

    private void attributes() {
        view("UnixFileAttributeViews$Basic", "setTimes\\(", "UnixPath");
        view("UnixFileAttributeViews$Posix", "set(Mode|Owners)\\(", "UnixPath");
        view("LinuxDosFileAttributeView", "updateDosAttribute\\(", "UnixPath");
        view("LinuxUserDefinedFileAttributeView", "(write|delete)\\(Ljava/lang/String;", "UnixPath");
        view("UnixUserDefinedFileAttributeView", "(write|delete)\\(Ljava/lang/String;", "UnixPath");
        view("WindowsFileAttributeViews$Basic", "setFileTimes\\(", "WindowsPath");
        view("WindowsFileAttributeViews$Dos", "updateAttributes\\(", "WindowsPath");
        view("WindowsAclFileAttributeView", "set(Owner|Acl)\\(", "WindowsPath");
    }

    private void view(String name, String methods, String pathClass) {
        add(FS + name, methods, "write", field(THIS, FS + name, "file", FS + pathClass));
    }

    /** These act on names relative to an open folder, and so never reach the provider. */
    private void secureDirectories() {
        String stream = FS + "UnixSecureDirectoryStream";
        String path = "\\(Ljava/nio/file/Path;";
        Operand destination = code -> {
            SECOND.push(code);
            code.visitTypeInsn(Opcodes.CHECKCAST, stream);
        };
        add(stream, "(deleteFile|deleteDirectory|move)" + path, "entryIn", folderOf(THIS), FIRST);
        add(stream, "move" + path, "entryIn", folderOf(destination), local(3));
        add(stream, "newByteChannel" + path, "openIn", folderOf(THIS), FIRST, SECOND);
    }

    private static Operand folderOf(Operand secureStream) {
        String plain = FS + "UnixDirectoryStream";
        return code -> {
            field(secureStream, FS + "UnixSecureDirectoryStream", "ds", plain).push(code);
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, plain, "directory", "()L" + FS + "UnixPath;", false);
        };
    }

    private void network() {
        String address = "\\(Ljava/net/SocketAddress;";
        add("java/net/Socket", "connect" + address, "connect", FIRST);
        add("java/net/Socket", "bind\\(", "bind");
        add("java/net/ServerSocket", "bind\\(", "bind");
        add("java/net/DatagramSocket", "(bind|connect)\\(", "bind");
        add("java/net/DatagramSocket", "send\\(", "connect", FIRST);
        add("sun/nio/ch/Net", "bind\\(", "bind");
        add("sun/nio/ch/Net", "connect\\(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;", "connect", local(2));
        add(
                "sun/nio/ch/DatagramChannelImpl",
                "send\\(Ljava/nio/ByteBuffer;Ljava/net/SocketAddress;",
                "connect",
                SECOND);
        add("sun/nio/ch/UnixDomainSockets", "(bind|connect)\\(", "bind");
        add("java/net/InetAddress", "getAllByName0\\(Ljava/lang/String;", "lookUp", local(0));
        add("java/net/InetAddress", "getHostFromNameService\\(", "lookUpAddress", local(0));
        add("java/net/InetAddress", "isReachable\\(", "connect", THIS);
    }

    private void add(String owner, String methods, String hook, Operand... operands) {
        sites.add(new GuardSite(owner, methods, hook, operands));
    }
}
