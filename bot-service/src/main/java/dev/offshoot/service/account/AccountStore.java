package dev.offshoot.service.account;

import org.springframework.data.jpa.repository.JpaRepository;

interface AccountStore extends JpaRepository<Account, String> {}
