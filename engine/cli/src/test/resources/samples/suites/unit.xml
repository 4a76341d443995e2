<!DOCTYPE suite SYSTEM "https://testng.org/testng-1.0.dtd">
<suite name="unit">
  <test name="fees">
    <classes>
      <class name="fees.PostageTest"/>
    </classes>
  </test>
</suite>
