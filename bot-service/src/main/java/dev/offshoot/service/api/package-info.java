/** Internal. The JSON API, which the resource {@code openapi.json} describes. */
@NullMarked
package dev.offshoot.service.api;

import org.jspecify.annotations.NullMarked;
