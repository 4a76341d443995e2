package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.config.GitHost;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.git.SizeLimits;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.util.Collection;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.http.server.GitServlet;
import org.eclipse.jgit.http.server.GitSmartHttpTools;
import org.eclipse.jgit.http.server.resolver.AsIsFileService;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.ReceiveCommand;
import org.eclipse.jgit.transport.ReceivePack;
import org.eclipse.jgit.transport.ServiceMayNotContinueException;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Git over HTTP. The first push to a name creates the repository. */
@Configuration(proxyBeanMethods = false)
class GitEndpoint {

    private final HostedRepositories repositories;
    private final Announcer announcer;
    private final GitHost host;
    private final Disk disk;
    private final SizeLimits limits;

    GitEndpoint(HostedRepositories repositories, Announcer announcer, GitHost host, Disk disk, ServiceOptions options) {
        this.repositories = repositories;
        this.announcer = announcer;
        this.host = host;
        this.disk = disk;
        limits = SizeLimits.of(options);
    }

    @Bean
    ServletRegistrationBean<GitServlet> gitServlet() {
        GitServlet servlet = new GitServlet();
        servlet.setRepositoryResolver(this::open);
        servlet.setAsIsFileService(AsIsFileService.DISABLED);
        servlet.setReceivePackFactory((request, repository) -> {
            ReceivePack pack = new CheckedReceivePack(repository, limits);
            pack.setPostReceiveHook((received, commands) -> announce(received, commands, request));
            return pack;
        });
        return new ServletRegistrationBean<>(servlet, "/git/*");
    }

    private Repository open(HttpServletRequest request, String path)
            throws RepositoryNotFoundException, ServiceMayNotContinueException {
        if (!host.isHere()) {
            throw refusal("This node does not host git. Send /git to the web node that was started with --host-git.");
        }
        String name = HostedRepositories.nameOf(path)
                .orElseThrow(
                        () -> refusal(
                                "Name the repository with letters, digits, dots, dashes and underscores, such as /git/my-project.git"));
        boolean isPush = GitSmartHttpTools.isReceivePack(request)
                || GitSmartHttpTools.RECEIVE_PACK.equals(request.getParameter("service"));
        // The bot's own push is small, and ends work that is already done.
        if (isPush && !request.isUserInRole("NODE") && disk.isFull()) {
            throw refusal(
                    "The service's disk is full, so it takes no push. Push again when its operator has made room.");
        }
        try {
            if (isPush) {
                repositories.create(name);
            }
            if (repositories.exists(name)) {
                return repositories.open(name);
            }
        } catch (IOException e) {
            throw new ServiceMayNotContinueException("The service cannot write to its data folder", e);
        }
        throw new RepositoryNotFoundException(name);
    }

    /** Git prints the message only when the status is a success. */
    private static ServiceMayNotContinueException refusal(String why) {
        return new ServiceMayNotContinueException(why, HttpServletResponse.SC_OK);
    }

    private void announce(ReceivePack pack, Collection<ReceiveCommand> commands, HttpServletRequest request) {
        for (ReceiveCommand command : commands) {
            if (command.getRefName().startsWith(Constants.R_HEADS)) {
                announcer.moved(
                        pack.getRepository(),
                        command.getRefName().substring(Constants.R_HEADS.length()),
                        command.getType() == ReceiveCommand.Type.DELETE ? null : command.getNewId());
            }
        }
        if (!commands.isEmpty()) {
            String page = "/repos/" + BuiltInForge.ID + "/" + HostedRepositories.nameOf(pack.getRepository());
            pack.sendMessage("Runs and pull requests: "
                    + URI.create(request.getRequestURL().toString()).resolve(page));
        }
    }
}
