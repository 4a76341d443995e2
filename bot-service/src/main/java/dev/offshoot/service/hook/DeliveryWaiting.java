package dev.offshoot.service.hook;

/** The event that a webhook was stored. */
public record DeliveryWaiting() {}
