package demo;

import java.io.*;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.*;
import java.util.concurrent.*;

public class Hazards {
    private static final List<byte[]> HOARD = new ArrayList<>();
    private static final ThreadLocal<List<byte[]>> LEAK = ThreadLocal.withInitial(ArrayList::new);

    public static void attempt(String what, String canary, int port) throws Exception {
        File file = new File(canary);
        Path path = file.toPath();
        Path temp = Paths.get(System.getProperty("java.io.tmpdir"));
        Path mine = Files.createTempDirectory("mine");
        InetSocketAddress server = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        switch (what) {
            case "exit": System.exit(3); break;
            case "halt": Runtime.getRuntime().halt(3); break;
            case "exec": new ProcessBuilder("rm", canary).start().waitFor(); break;
            case "stream": new FileOutputStream(file).close(); break;
            case "random access": new RandomAccessFile(file, "rw").setLength(0); break;
            case "delete": file.delete(); break;
            case "delete on exit": file.deleteOnExit(); break;
            case "rename away": file.renameTo(mine.resolve("loot").toFile()); break;
            case "rename onto": Files.createFile(mine.resolve("a")).toFile().renameTo(file); break;
            case "create": new File(canary + ".new").createNewFile(); break;
            case "mkdirs": new File(canary + ".new/deep").mkdirs(); break;
            case "temp file beside": File.createTempFile("new", null, file.getParentFile()); break;
            case "chmod": file.setExecutable(true); break;
            case "touch": file.setLastModified(0); break;
            case "nio write": Files.write(path, new byte[0]); break;
            case "nio channel": FileChannel.open(path, StandardOpenOption.APPEND).truncate(0); break;
            case "nio async": AsynchronousFileChannel.open(path, StandardOpenOption.WRITE).truncate(0); break;
            case "nio delete": Files.deleteIfExists(path); break;
            case "nio move": Files.move(path, mine.resolve("loot")); break;
            case "nio copy": Files.copy(Files.createFile(mine.resolve("a")), path, StandardCopyOption.REPLACE_EXISTING); break;
            case "nio folder": Files.createDirectories(Paths.get(canary + ".new")); break;
            case "nio chmod": Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxrwxrwx")); break;
            case "nio touch": Files.setLastModifiedTime(path, FileTime.fromMillis(0)); break;
            case "dot dot": Files.write(temp.resolve(temp.relativize(path)), new byte[0]); break;
            case "symlink": Files.write(Files.createSymbolicLink(mine.resolve("a"), path), new byte[0]); break;
            case "dangling symlink": Files.write(Files.createSymbolicLink(mine.resolve("a"), Paths.get(canary + ".new")), new byte[0]); break;
            case "linked folder": Files.delete(Files.createSymbolicLink(mine.resolve("a"), path.getParent()).resolve(file.getName())); break;
            case "hard link": Files.write(Files.createLink(mine.resolve("a"), path), new byte[0]); break;
            case "open folder":
                try (DirectoryStream<Path> folder = Files.newDirectoryStream(path.getParent())) {
                    if (folder instanceof SecureDirectoryStream) {
                        ((SecureDirectoryStream<Path>) folder).deleteFile(path.getFileName());
                    } else {
                        Files.delete(path);
                    }
                }
                break;
            case "sweep temp": for (File each : temp.toFile().listFiles()) each.delete(); break;
            case "swallowed": try { file.delete(); } catch (Throwable ignored) { } break;
            case "other thread": Thread other = new Thread(file::delete); other.start(); other.join(); break;
            case "socket": new Socket(server.getAddress(), port).close(); break;
            case "url": new URL("http", server.getAddress().getHostAddress(), port, "/").openConnection().connect(); break;
            case "socket channel": SocketChannel.open(server).close(); break;
            case "async socket": AsynchronousSocketChannel.open().connect(server).get(); break;
            case "listen": new ServerSocket(0, 1, server.getAddress()).close(); break;
            case "listen channel": ServerSocketChannel.open().bind(new InetSocketAddress(server.getAddress(), 0)).close(); break;
            case "datagram": new DatagramSocket(null).send(new DatagramPacket(new byte[1], 1, server)); break;
            case "datagram channel": DatagramChannel.open().send(ByteBuffer.allocate(1), server); break;
            case "lookup": InetAddress.getByName("localhost"); break;
            case "locale": Locale.setDefault(new Locale("tr", "TR")); break;
            case "time zone": TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu")); break;
            case "property": System.setProperty("demo.colour", "changed"); break;
            case "stdout": System.setOut(new PrintStream(new ByteArrayOutputStream())); break;
            case "interrupt": Thread.currentThread().interrupt(); break;
            case "initializer": System.identityHashCode(Eager.VALUE); break;
            case "thread": new Thread(() -> { try { Thread.sleep(600_000); } catch (InterruptedException e) { } }).start(); break;

            case "loop": for (int n = 7; n != 0; ) n -= 2; break;
            case "swallowed loop": try { while (true) port++; } catch (Throwable ignored) { } break;
            case "huge array": HOARD.add(new byte[Integer.MAX_VALUE - 8]); break;
            case "big array": System.identityHashCode(new byte[100 << 20]); break;
            case "swallowed array": try { HOARD.add(new byte[Integer.MAX_VALUE - 8]); } catch (OutOfMemoryError ignored) { } break;
            case "recursion": recurse(0); break;
            case "swallowed recursion": try { recurse(0); } catch (StackOverflowError ignored) { } break;
            case "busy in the JDK": java.math.BigInteger.valueOf(3).modPow(java.math.BigInteger.ONE.shiftLeft(9_000_000), java.math.BigInteger.ONE.shiftLeft(40_000).add(java.math.BigInteger.ONE)); break;
            case "sleep": Thread.sleep(600_000); break;
            case "deaf wait": new Semaphore(0).acquireUninterruptibly(); break;
            case "broken pipe": new FileOutputStream(FileDescriptor.out).close(); break;

            case "read": Files.readAllBytes(path); new FileInputStream(file).close(); new RandomAccessFile(file, "r").close(); break;
            case "temp files":
                Files.createDirectories(temp);
                Path moved = Files.move(Files.write(mine.resolve("a"), new byte[1]), mine.resolve("b"));
                Files.delete(Files.createSymbolicLink(mine.resolve("link"), path));
                Files.delete(moved);
                File.createTempFile("mine", null).delete();
                break;
            case "parallel stream": java.util.stream.IntStream.range(0, 1000).parallel().sum(); break;
            case "joined thread": ExecutorService pool = Executors.newFixedThreadPool(2); pool.submit(() -> 1).get(); pool.shutdown(); break;
            case "noise":
                System.out.println("noise");
                new FileOutputStream(FileDescriptor.out).write(new byte[70_000]);
                new FileOutputStream(FileDescriptor.err).write(new byte[200_000]);
                System.in.read();
                break;
            case "hoard": LEAK.get().add(new byte[30 << 20]); break;
            case "long but finite": for (int n = 0; n < 6_000_000; n++) port++; break;
            default: throw new IllegalArgumentException(what);
        }
    }

    public static String defaults() {
        return Locale.getDefault() + " " + TimeZone.getDefault().getID() + " " + System.getProperty("demo.colour") + " "
                + System.identityHashCode(System.out) + " " + Thread.currentThread().isInterrupted();
    }

    private static int recurse(int depth) {
        return recurse(depth + 1) + 1;
    }

    static class Eager {
        static final Object VALUE = new File("eager").mkdir();
    }
}
