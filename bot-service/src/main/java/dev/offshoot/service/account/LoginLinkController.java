package dev.offshoot.service.account;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

@Controller
class LoginLinkController {

    private final Passes passes;

    LoginLinkController(Passes passes) {
        this.passes = passes;
    }

    @GetMapping("/login/{token}")
    String follow(@PathVariable String token, HttpServletRequest request, HttpServletResponse response) {
        Optional<String> target = passes.redeem(token);
        if (target.isEmpty()) {
            return request.getUserPrincipal() == null ? "redirect:/login?used" : "redirect:/";
        }
        Sessions.begin(Accounts.loggedIn(Accounts.ADMIN), request, response);
        return "redirect:" + target.get();
    }
}
