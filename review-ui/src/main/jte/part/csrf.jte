@param dev.offshoot.ui.Visitor visitor
<input type="hidden" name="_csrf" value="${visitor.csrfToken()}">
