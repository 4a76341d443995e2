package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.PacketLineOut;
import org.eclipse.jgit.transport.ReceiveCommand;
import org.eclipse.jgit.transport.ReceivePack;
import org.eclipse.jgit.transport.RefAdvertiser;
import org.eclipse.jgit.transport.UploadPack;

/** Git over HTTP, for people with the site's password and for the App with a token. */
final class SmartHttp {
    static final Pattern PATH = Pattern.compile("/([^/]+/[^/]+)\\.git/(info/refs|git-upload-pack|git-receive-pack)");

    private final Site site;

    SmartHttp(Site site) {
        this.site = site;
    }

    /** The user's name and password; both empty if there are none. */
    static List<String> basic(Call call) {
        String pair = new String(Base64.getDecoder().decode(call.credential()), UTF_8);
        return pair.isEmpty() ? List.of("", "") : List.of(pair.split(":", 2));
    }

    Reply answer(Call call, String repository, String step) throws IOException {
        boolean listing = step.equals("info/refs");
        String service = listing ? call.query.get("service") : step;
        boolean pushing = service.equals("git-receive-pack");
        Hosted repo = site.named(repository);
        String login = admit(basic(call).get(0), basic(call).get(1), repo, pushing);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PacketLineOut lines = new PacketLineOut(out);
        if (listing) {
            lines.writeString("# service=" + service + "\n");
            lines.end();
        }
        if (pushing) {
            ReceivePack pack = receiver(repo, login);
            if (listing) {
                pack.sendAdvertisedRefs(new RefAdvertiser.PacketLineOutRefAdvertiser(lines));
            } else {
                List<ReceiveCommand> done = new ArrayList<>();
                pack.setPostReceiveHook((receiving, commands) -> done.addAll(commands));
                pack.receive(new ByteArrayInputStream(call.bytes), out, null);
                for (ReceiveCommand command : done) {
                    repo.moved(
                            command.getRefName(),
                            command.getOldId().name(),
                            command.getNewId().name(),
                            login);
                }
            }
        } else {
            try (UploadPack pack = new UploadPack(repo.store.git)) {
                pack.setBiDirectionalPipe(false);
                pack.setRequestPolicy(UploadPack.RequestPolicy.ANY);
                if (listing) {
                    pack.sendAdvertisedRefs(new RefAdvertiser.PacketLineOutRefAdvertiser(lines));
                } else {
                    pack.upload(new ByteArrayInputStream(call.bytes), out, null);
                }
            }
        }
        return Reply.raw(200, "application/x-" + service + (listing ? "-advertisement" : "-result"), out.toByteArray());
    }

    private String admit(String user, String password, Hosted repo, boolean pushing) {
        if (user.equals("x-access-token")) {
            site.app.admit(password, repo, pushing ? "contents:write" : "contents:read");
            return App.BOT;
        }
        if (!password.equals(site.password) && (pushing || repo.isPrivate)) {
            throw new Refusal(401, "Invalid username or token.");
        }
        if (!repo.permission(user).matches(pushing ? "admin|write" : "admin|write|read")) {
            throw new Refusal(403, "Permission denied to " + user);
        }
        return user;
    }

    private static ReceivePack receiver(Hosted repo, String login) {
        ReceivePack pack = new ReceivePack(repo.store.git);
        pack.setBiDirectionalPipe(false);
        pack.setAllowNonFastForwards(true);
        pack.setPreReceiveHook((receiving, commands) -> commands.forEach(command -> {
            String branch = Repository.shortenRefName(command.getRefName());
            if (command.getRefName().startsWith("refs/pull/")) {
                command.setResult(ReceiveCommand.Result.REJECTED_OTHER_REASON, "deny updating a hidden ref");
            } else if (!login.equals(repo.owner)
                    && repo.holdsBack(branch, command.getNewId().name()).isPresent()) {
                command.setResult(ReceiveCommand.Result.REJECTED_OTHER_REASON, "protected branch hook declined");
            }
        }));
        return pack;
    }
}
