/** Internal. Routes, and the views that they fill. */
@NullMarked
package dev.offshoot.service.web;

import org.jspecify.annotations.NullMarked;
