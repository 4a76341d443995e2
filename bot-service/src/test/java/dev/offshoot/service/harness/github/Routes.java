package dev.offshoot.service.harness.github;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The REST operations served, by their ids in GitHub's description, with what each demands of its caller. */
final class Routes {
    interface Handler {
        Reply answer(Call call) throws IOException;
    }

    interface RepoHandler {
        Reply answer(Call call, Hosted repo) throws IOException;
    }

    final Map<String, Handler> handlers = new HashMap<>();
    private final Site site;

    Routes(Site site) {
        this.site = site;
    }

    void open(String id, Handler handler) {
        handlers.put(id, handler);
    }

    void asApp(String id, Handler handler) {
        open(id, call -> {
            site.app.checkJwt(call);
            return handler.answer(call);
        });
    }

    void inRepo(String id, String permission, RepoHandler handler) {
        open(id, call -> {
            site.app.token(call.credential());
            Hosted repo = repo(call);
            site.app.admit(call.credential(), repo, permission);
            return handler.answer(call, repo);
        });
    }

    /** A name that a repository no longer has redirects to its number. */
    Hosted repo(Call call) {
        String name = call.parameters.get("owner") + "/" + call.parameters.get("repo");
        Hosted repo = site.named(name);
        if (!repo.fullName().equalsIgnoreCase(name)) {
            String to = site.url
                    + call.path.replace("/repos/" + name, "/repositories/" + repo.id)
                    + (call.query.isEmpty() ? "" : "?" + Call.encode(call.query));
            throw new Refusal(Refusal.error(call.method.equals("GET") ? 301 : 307, "Moved Permanently")
                    .with("Location", to));
        }
        return repo;
    }
}
