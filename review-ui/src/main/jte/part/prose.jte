@param String text
<%-- The engine quotes code in backticks. --%>
!{String[] parts = text.split("\u0060", -1);}
@for(int i = 0; i < parts.length; i++)@if(i % 2 == 1)<code>${parts[i]}</code>@else${parts[i]}@endif@endfor
