package dev.offshoot.service.harness.github;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** An answer whose body is JSON, or bytes. */
record Reply(int status, Object body, Map<String, String> headers) {
    /** So small that every list needs its {@code Link} followed. */
    private static final int PAGE = 2;

    static Reply of(int status, Object json) {
        return new Reply(status, Json.tree(json), Map.of());
    }

    static Reply raw(int status, String type, byte[] bytes) {
        return new Reply(status, bytes, Map.of("Content-Type", type));
    }

    static Reply redirect(String to, Map<String, String> query) {
        return raw(302, "text/html", new byte[0]).with("Location", to + "?" + Call.encode(query));
    }

    Reply with(String header, Object value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value.toString());
        return new Reply(status, body, more);
    }

    Reply holding(Object json) {
        return new Reply(status, Json.tree(json), headers);
    }

    static Reply page(Site site, Call call, List<? extends JsonNode> all) {
        int page = Integer.parseInt(call.query.getOrDefault("page", "1"));
        int size = size(call);
        Reply reply = of(200, all.stream().skip((page - 1L) * size).limit(size).toList());
        return page * size < all.size() ? reply.next(site, call, "page", page + 1) : reply;
    }

    static int size(Call call) {
        return Math.min(PAGE, Integer.parseInt(call.query.getOrDefault("per_page", "30")));
    }

    Reply next(Site site, Call call, String parameter, Object value) {
        Map<String, String> query = new LinkedHashMap<>(call.query);
        query.put(parameter, value.toString());
        return with("Link", "<%s%s?%s>; rel=\"next\"".formatted(site.url, call.path, Call.encode(query)));
    }
}
