<suite name="all">
  <suite-files>
    <suite-file path="unit.xml"/>
  </suite-files>
</suite>
