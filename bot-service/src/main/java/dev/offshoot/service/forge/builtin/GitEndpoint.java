package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.RepoId;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Collection;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.http.server.GitServlet;
import org.eclipse.jgit.http.server.GitSmartHttpTools;
import org.eclipse.jgit.http.server.resolver.AsIsFileService;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.ReceiveCommand;
import org.eclipse.jgit.transport.ReceivePack;
import org.eclipse.jgit.transport.ServiceMayNotContinueException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.EventListener;

/** Git over HTTP. The first push to a name creates the repository. */
@Configuration(proxyBeanMethods = false)
class GitEndpoint {

    private final HostedRepositories repositories;
    private final ApplicationEventPublisher events;

    GitEndpoint(HostedRepositories repositories, ApplicationEventPublisher events) {
        this.repositories = repositories;
        this.events = events;
    }

    @Bean
    ServletRegistrationBean<GitServlet> gitServlet() {
        GitServlet servlet = new GitServlet();
        servlet.setRepositoryResolver(this::open);
        servlet.setAsIsFileService(AsIsFileService.DISABLED);
        servlet.setReceivePackFactory((request, repository) -> {
            ReceivePack pack = new CheckedReceivePack(repository);
            pack.setPostReceiveHook((received, commands) -> announce(received, commands, request));
            return pack;
        });
        return new ServletRegistrationBean<>(servlet, "/git/*");
    }

    private Repository open(HttpServletRequest request, String path)
            throws RepositoryNotFoundException, ServiceMayNotContinueException {
        String name = HostedRepositories.nameOf(path)
                .orElseThrow(() -> new ServiceMayNotContinueException(
                        "Name the repository with letters, digits, dots, dashes and underscores, such as /git/my-project.git",
                        // Git prints the message only when the status is a success.
                        HttpServletResponse.SC_OK));
        try {
            if (GitSmartHttpTools.isReceivePack(request)
                    || GitSmartHttpTools.RECEIVE_PACK.equals(request.getParameter("service"))) {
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

    private void announce(ReceivePack pack, Collection<ReceiveCommand> commands, HttpServletRequest request) {
        String name = HostedRepositories.nameOf(pack.getRepository());
        try {
            HostedRepositories.chooseDefaultBranch(pack.getRepository());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (ReceiveCommand command : commands) {
            if (command.getRefName().startsWith(Constants.R_HEADS)) {
                announce(
                        name,
                        command.getRefName(),
                        command.getType() == ReceiveCommand.Type.DELETE ? null : command.getNewId());
            }
        }
        if (!commands.isEmpty()) {
            pack.sendMessage("Runs and pull requests: "
                    + URI.create(request.getRequestURL().toString()).resolve("/repos/" + BuiltInForge.ID + "/" + name));
        }
    }

    private void announce(String repository, String ref, @Nullable ObjectId tip) {
        events.publishEvent(new ForgeEvent.Push(
                new RepoId(BuiltInForge.ID, repository, repository),
                ref.substring(Constants.R_HEADS.length()),
                tip == null ? null : tip.name(),
                ""));
    }

    /** A service that died between taking a push and recording it learns of that push here. */
    @EventListener(ApplicationStartedEvent.class)
    void announceEveryBranch() throws IOException {
        for (String name : repositories.names()) {
            try (Repository repository = repositories.open(name)) {
                HostedRepositories.chooseDefaultBranch(repository);
                for (Ref branch : repository.getRefDatabase().getRefsByPrefix(Constants.R_HEADS)) {
                    announce(name, branch.getName(), branch.getObjectId());
                }
            }
        }
    }
}
