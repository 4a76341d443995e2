package demo;

import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.*;
import java.util.regex.Pattern;

/** Static state of every kind. */
public class Shared {
    public static final Shared DEFAULT = new Shared();
    public static final AtomicReference<String> MODE = new AtomicReference<>("plain");
    public static String locale = "en";

    private static final Map<String, Object> REGISTRY = new HashMap<>();
    private static final List<String> LISTENERS = Collections.synchronizedList(new ArrayList<>());
    private static final int[] WEIGHTS = {1, 2, 3};
    private static final Map<String, Shared> NAMED = new ConcurrentHashMap<>();
    private static final Map<Integer, String> WORDS = Collections.synchronizedMap(new HashMap<>());
    private static final String[] DIGITS = new String[10];
    private static final AtomicLong TICKETS = new AtomicLong();
    private static Shared instance;
    private static Pattern pattern;
    private static int nextId;
    private static int hits;

    private final int id = nextId++;
    private final List<String> tags = new ArrayList<>();
    private int width;
    private long hash;

    public static Shared getInstance() { if (instance == null) { instance = new Shared(); instance.width = 80; } return instance; }
    public static Shared named(String name) { return NAMED.computeIfAbsent(name, key -> new Shared()); }
    public static boolean matches(String text) { if (pattern == null) pattern = Pattern.compile("a+"); return pattern.matcher(text).matches(); }
    public static String word(int n) { String word = WORDS.get(n); if (word == null) WORDS.put(n, word = "#" + n); return word; }
    public static String digit(int n) { if (DIGITS[n] == null) DIGITS[n] = "" + n; return DIGITS[n]; }
    public static long ticket() { return TICKETS.incrementAndGet(); }
    public static void hit() { hits++; }
    public static void register(String name, Object value) { REGISTRY.put(name, value); }
    public static void unregister(String name) { REGISTRY.remove(name); }
    public static boolean isRegistered(String name) { return REGISTRY.containsKey(name); }
    public static void listen(String name) { LISTENERS.add(name); }
    public static int[] weights() { return WEIGHTS; }

    public void setWidth(int width) { this.width = width; }
    public List<String> tags() { return tags; }
    public long fingerprint() { if (hash == 0) hash = 31L + id; return hash; }

    public static String summary() {
        return Arrays.asList(Builder.name, Builder.required, Builder.parts, getInstance().width, named("a").width, DEFAULT.width, DEFAULT.tags,
                MODE, locale, REGISTRY.containsKey("x"), LISTENERS, WEIGHTS[1], hits, Level.LOW.limit, Large.TABLE.size()).toString();
    }

    public static class Builder {
        private static final Builder INSTANCE = new Builder();
        private static String name;
        private static boolean required;
        private static List<String> parts = new ArrayList<>();

        public static Builder withName(String newName) { name = newName; return INSTANCE; }
        public static Builder isRequired() { required = true; return INSTANCE; }
        public static Builder part(String part) { parts.add(part); return INSTANCE; }
        public static String create() { try { return name + required + parts; } finally { name = null; required = false; parts = new ArrayList<>(); } }
    }

    public enum Level {
        LOW;
        private int limit;
        public void setLimit(int limit) { this.limit = limit; }
    }

    public static class Plugin {
        static { register("plugin", new Object()); }
        public static void load() {}
    }

    public static class LatePlugin {
        static { register("late", new Object()); }
        public static void load() {}
    }

    public static class Large {
        public static final Set<Integer> TABLE = new HashSet<>();
        static { for (int n = 0; n < 5000; n++) TABLE.add(n); }
    }

    /** Ends the JVM if anything calls it or initializes its inner class. */
    public static class Touchy extends AbstractMap<String, String> {
        public static final Object ALL = Arrays.asList(new Touchy(), Collections.unmodifiableMap(new Touchy()));
        static Never never;

        @Override public Set<Entry<String, String>> entrySet() { System.exit(1); return null; }
        @Override public boolean equals(Object other) { return entrySet() == null; }
        @Override public int hashCode() { return entrySet().size(); }

        public static boolean look() { return ALL != null && never == null; }

        static class Never { static int value; static { System.exit(1); } }
    }
}
