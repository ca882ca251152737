<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="city" tilewidth="64" tileheight="64" tilecount="784" columns="16">
 <image source="city.png" width="1024" height="3136" />
 <tile id="0" type="paving">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1" type="paving">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2" type="paving">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="3" type="paving">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="4" type="paving">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="5" type="paving">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="6" type="paving">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="7" type="paving">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="8" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="9" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="10" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="11" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="12" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="13" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="14" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="15" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="16" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="17" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="18" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="19" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="20" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="21" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="22" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="23" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="24" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="25" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="26" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="27" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="28" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="29" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="30" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="31" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="32" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="33" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="34" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="35" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="36" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="37" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="38" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="39" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="40" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="41" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="42" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="43" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="44" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="45" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="46" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="47" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="48" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="49" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="50" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="51" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="52" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="53" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="54" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="55" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="56" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="57" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="58" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="59" type="street">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="60" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="61" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="62" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="63" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="64" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="65" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="66" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="67" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="68" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="69" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="70" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="71" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="72" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="73" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="74" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="75" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="76" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="77" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="78" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="79" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="80" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="81" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="82" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="83" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="84" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="85" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="86" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="87" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="88" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="89" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="90" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="91" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="92" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="93" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="94" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="95" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="96" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="97" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="98" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="99" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="100" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="101" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="102" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="103" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="104" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="105" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="106" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="107" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="108" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="109" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="110" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="111" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="112" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="113" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="114" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="115" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="116" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="117" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="118" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="119" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="120" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="121" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="122" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="123" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="124" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="125" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="126" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="127" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="128" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="129" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="130" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="131" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="132" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="133" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="134" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="135" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="136" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="137" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="138" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="139" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="140" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="141" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="142" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="143" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="144" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="145" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="146" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="147" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="148" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="149" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="150" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="151" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="152" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="153" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="154" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="155" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="156" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="157" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="158" type="lawn">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="159" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="160" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="161" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="162" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="163" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="164" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="165" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="166" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="167" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="168" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="169" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="170" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="171" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="172" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="173" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="174" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="175" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="176" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="177" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="178" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="179" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="180" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="181" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="182" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="183" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="184" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="185" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="186" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="187" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="188" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="189" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="190" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="191" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="192" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="193" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="194" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="195" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="196" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="197" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="198" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="199" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="200" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="201" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="202" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="203" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="204" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="205" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="206" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="207" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="208" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="209" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="210" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="211" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="212" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="213" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="214" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="215" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="216" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="217" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="218" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="219" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="220" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="221" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="222" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="223" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="224" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="225" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="226" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="227" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="228" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="229" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="230" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="231" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="232" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="233" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="234" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="235" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="236" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="237" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="238" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="239" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="240" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="241" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="242" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="243" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="244" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="245" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="246" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="247" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="248" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="249" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="250" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="251" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="252" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="253" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="254" type="canal">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="255" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="256" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="257" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="258" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="259" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="260" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="261" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="262" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="263" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="264" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="265" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="266" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="267" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="268" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="269" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="270" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="271" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="272" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="273" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="274" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="275" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="276" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="277" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="278" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="279" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="280" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="281" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="282" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="283" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="284" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="285" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="286" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="287" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="288" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="289" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="290" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="291" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="292" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="293" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="294" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="295" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="296" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="297" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="298" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="299" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="300" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="301" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="302" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="303" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="304" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="305" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="306" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="307" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="308" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="309" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="310" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="311" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="312" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="313" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="314" type="slag pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="315" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="316" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="317" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="318" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="319" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="320" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="321" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="322" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="323" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="324" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="325" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="326" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="327" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="328" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="329" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="330" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="331" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="332" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="333" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="334" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="335" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="336" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="337" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="338" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="339" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="340" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="341" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="342" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="343" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="344" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="345" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="346" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="347" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="348" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="349" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="350" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="351" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="352" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="353" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="354" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="355" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="356" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="357" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="358" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="359" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="360" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="361" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="362" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="363" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="364" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="365" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="366" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="367" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="368" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="369" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="370" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="371" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="372" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="373" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="374" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="375" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="376" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="377" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="378" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="379" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="380" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="381" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="382" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="383" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="384" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="385" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="386" type="office">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="387" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="388" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="389" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="390" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="391" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="392" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="393" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="394" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="395" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="396" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="397" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="398" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="399" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="400" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="401" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="402" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="403" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="404" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="405" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="406" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="407" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="408" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="409" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="410" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="411" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="412" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="413" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="414" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="415" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="416" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="417" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="418" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="419" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="420" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="421" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="422" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="423" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="424" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="425" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="426" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="427" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="428" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="429" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="430" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="431" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="432" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="433" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="434" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="435" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="436" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="437" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="438" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="439" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="440" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="441" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="442" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="443" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="444" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="445" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="446" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="447" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="448" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="449" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="450" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="451" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="452" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="453" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="454" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="455" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="456" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="457" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="458" type="foundry">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="459" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="460" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="461" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="462" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="463" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="464" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="465" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="466" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="467" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="468" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="469" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="470" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="471" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="472" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="473" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="474" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="475" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="476" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="477" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="478" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="479" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="480" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="481" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="482" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="483" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="484" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="485" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="486" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="487" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="488" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="489" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="490" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="491" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="492" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="493" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="494" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="495" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="496" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="497" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="498" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="499" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="500" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="501" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="502" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="503" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="504" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="505" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="506" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="507" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="508" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="509" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="510" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="511" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="512" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="513" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="514" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="515" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="516" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="517" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="518" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="519" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="520" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="521" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="522" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="523" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="524" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="525" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="526" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="527" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="528" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="529" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="530" type="depot">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="531" type="shadow" />
 <tile id="532" type="shadow" />
 <tile id="533" type="shadow" />
 <tile id="534" type="shadow" />
 <tile id="535" type="shadow" />
 <tile id="536" type="shadow" />
 <tile id="537" type="shadow" />
 <tile id="538" type="shadow" />
 <tile id="539" type="shadow" />
 <tile id="540" type="shadow" />
 <tile id="541" type="shadow" />
 <tile id="542" type="shadow" />
 <tile id="543" type="shadow" />
 <tile id="544" type="shadow" />
 <tile id="545" type="shadow" />
 <tile id="546" type="tree">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="547" type="tree">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="548" type="tree">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="549" type="tree">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="550" type="planter">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="551" type="planter">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="552" type="barriers">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="553" type="barriers">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="554" type="sandbags">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="555" type="sandbags">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="556" type="sandbags">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="557" type="sandbags">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="558" type="debris">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="559" type="debris">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="560" type="debris">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="561" type="debris">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="562" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="563" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="564" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="565" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="566" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="567" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="568" type="fans">
  <animation>
   <frame tileid="568" duration="140" />
   <frame tileid="774" duration="140" />
   <frame tileid="775" duration="140" />
  </animation>
 </tile>
 <tile id="569" type="water tank" />
 <tile id="570" type="skylight" />
 <tile id="571" type="solar panels" />
 <tile id="572" type="vents" />
 <tile id="573" type="pipes" />
 <tile id="574" type="pipes" />
 <tile id="575" type="pipes" />
 <tile id="576" type="chimney" />
 <tile id="577" type="furnace" />
 <tile id="578" type="furnace" />
 <tile id="579" type="roundel" />
 <tile id="580" type="roundel" />
 <tile id="581" type="roundel" />
 <tile id="582" type="roundel" />
 <tile id="583" type="manhole" />
 <tile id="584" type="wide grime" />
 <tile id="585" type="wide grime" />
 <tile id="586" type="wide grime" />
 <tile id="587" type="grime" />
 <tile id="588" type="grime" />
 <tile id="589" type="lamplight" />
 <tile id="590" type="flowers" />
 <tile id="591" type="flowers" />
 <tile id="592" type="chimney" />
 <tile id="593" type="furnace" />
 <tile id="594" type="furnace" />
 <tile id="595" type="roundel" />
 <tile id="596" type="roundel" />
 <tile id="597" type="roundel" />
 <tile id="598" type="roundel" />
 <tile id="599" type="flowers" />
 <tile id="600" type="wide grime" />
 <tile id="601" type="wide grime" />
 <tile id="602" type="wide grime" />
 <tile id="603" type="grime" />
 <tile id="604" type="grime" />
 <tile id="605" type="flowers" />
 <tile id="606" type="crack" />
 <tile id="607" type="crack" />
 <tile id="608" type="skid marks" />
 <tile id="609" type="skid marks" />
 <tile id="610" type="skid marks" />
 <tile id="611" type="roundel" />
 <tile id="612" type="roundel" />
 <tile id="613" type="roundel" />
 <tile id="614" type="roundel" />
 <tile id="615" type="crack" />
 <tile id="616" type="wide grime" />
 <tile id="617" type="wide grime" />
 <tile id="618" type="wide grime" />
 <tile id="619" type="skid marks" />
 <tile id="620" type="skid marks" />
 <tile id="621" type="skid marks" />
 <tile id="622" type="crossing north-south" />
 <tile id="623" type="crossing east-west" />
 <tile id="624" type="parking bay" />
 <tile id="625" type="centre line north" />
 <tile id="626" type="centre line east" />
 <tile id="627" type="roundel" />
 <tile id="628" type="roundel" />
 <tile id="629" type="roundel" />
 <tile id="630" type="roundel" />
 <tile id="631" type="centre line south" />
 <tile id="632" type="centre line west" />
 <tile id="633" type="lane line north" />
 <tile id="634" type="lane line east" />
 <tile id="635" type="lane line south" />
 <tile id="636" type="lane line west" />
 <tile id="637" type="arrow north" />
 <tile id="638" type="arrow east" />
 <tile id="639" type="arrow south" />
 <tile id="640" type="arrow west" />
 <tile id="641" type="hazard stripe north" />
 <tile id="642" type="hazard stripe east" />
 <tile id="643" type="hazard stripe south" />
 <tile id="644" type="hazard stripe west" />
 <tile id="645" type="stall">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="646" type="stall">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="647" type="stall">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="648" type="fountain">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="649" type="fountain">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="650" type="storage tank">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="651" type="storage tank">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="652" type="dish" />
 <tile id="653" type="dish" />
 <tile id="654" type="barge" />
 <tile id="655" type="barge" />
 <tile id="656" type="helipad" />
 <tile id="657" type="helipad" />
 <tile id="658" type="helipad" />
 <tile id="659" type="barge" />
 <tile id="660" type="barge" />
 <tile id="661" type="barge" />
 <tile id="662" type="barge" />
 <tile id="663" type="chequers" />
 <tile id="664" type="fountain">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="665" type="fountain">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="666" type="storage tank">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="667" type="storage tank">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="668" type="dish" />
 <tile id="669" type="dish" />
 <tile id="670" type="barge" />
 <tile id="671" type="barge" />
 <tile id="672" type="helipad" />
 <tile id="673" type="helipad" />
 <tile id="674" type="helipad" />
 <tile id="675" type="barge" />
 <tile id="676" type="barge" />
 <tile id="677" type="barge" />
 <tile id="678" type="barge" />
 <tile id="679" type="chevron north" />
 <tile id="680" type="chevron east" />
 <tile id="681" type="chevron south" />
 <tile id="682" type="chevron west" />
 <tile id="686" type="barge" />
 <tile id="687" type="barge" />
 <tile id="688" type="helipad" />
 <tile id="689" type="helipad" />
 <tile id="690" type="helipad" />
 <tile id="702" type="barge" />
 <tile id="703" type="barge" />
 <tile id="704" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="705" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="706" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="707" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="708" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="709" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="710" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="711" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="712" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="713" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="714" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="715" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="716" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="717" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="718" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="719" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="720" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="721" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="722" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="723" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="724" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="725" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="726" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="727" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="728" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="729" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="730" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="731" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="732" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="733" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="734" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="735" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="736" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="737" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="738" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="739" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="740" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="741" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="742" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="743" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="744" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="745" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="746" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="747" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="748" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="749" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="750" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="751" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="752" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="753" type="expressway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="754" type="dash east-west" />
 <tile id="755" type="dash north-south" />
 <tile id="756" type="dash rising" />
 <tile id="757" type="dash falling" />
 <tile id="758" type="dash level to rising" />
 <tile id="759" type="dash level to falling" />
 <tile id="760" type="dash rising to level" />
 <tile id="761" type="dash falling to level" />
 <tile id="762" type="rings">
  <animation>
   <frame tileid="762" duration="280" />
   <frame tileid="763" duration="280" />
   <frame tileid="764" duration="280" />
   <frame tileid="765" duration="280" />
   <frame tileid="766" duration="280" />
   <frame tileid="767" duration="280" />
  </animation>
 </tile>
 <tile id="763" type="rings frame" />
 <tile id="764" type="rings frame" />
 <tile id="765" type="rings frame" />
 <tile id="766" type="rings frame" />
 <tile id="767" type="rings frame" />
 <tile id="768" type="embers">
  <animation>
   <frame tileid="768" duration="280" />
   <frame tileid="769" duration="280" />
   <frame tileid="770" duration="280" />
   <frame tileid="771" duration="280" />
   <frame tileid="772" duration="280" />
   <frame tileid="773" duration="280" />
  </animation>
 </tile>
 <tile id="769" type="embers frame" />
 <tile id="770" type="embers frame" />
 <tile id="771" type="embers frame" />
 <tile id="772" type="embers frame" />
 <tile id="773" type="embers frame" />
 <tile id="774" type="fans frame" />
 <tile id="775" type="fans frame" />
 <wangsets>
  <wangset name="street" type="mixed" tile="59">
   <wangcolor name="street" color="#ff7700" tile="59" probability="1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="9" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="10" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="11" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="12" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="13" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="14" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="16" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="17" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="18" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="19" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="20" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="21" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="22" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="24" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="26" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="27" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="28" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="29" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="30" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="32" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="33" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="34" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="35" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="36" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="37" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="38" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="39" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="40" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="41" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="42" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="43" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="44" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="45" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="46" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="48" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="49" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="50" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="51" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="52" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="53" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="54" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="55" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="56" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="57" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="58" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="yard" type="mixed" tile="108">
   <wangcolor name="yard" color="#ff7700" tile="108" probability="1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="64" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="66" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="67" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="68" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="69" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="70" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="71" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="72" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="73" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="74" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="75" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="76" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="77" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="78" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="79" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="80" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="81" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="82" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="83" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="84" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="85" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="86" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="87" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="88" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="89" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="90" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="91" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="92" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="93" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="94" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="96" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="97" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="98" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="99" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="100" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="101" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="102" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="103" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="104" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="105" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="106" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="107" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="lawn" type="mixed" tile="158">
   <wangcolor name="lawn" color="#ff7700" tile="158" probability="1" />
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="114" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="115" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="116" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="117" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="118" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="119" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="120" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="121" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="122" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="123" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="124" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="125" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="126" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="127" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="128" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="129" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="130" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="131" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="132" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="134" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="135" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="136" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="137" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="138" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="140" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="141" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="142" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="143" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="144" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="145" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="146" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="147" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="148" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="149" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="150" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="151" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="152" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="153" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="154" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="155" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="156" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="157" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="rubble" type="mixed" tile="206">
   <wangcolor name="rubble" color="#ff7700" tile="206" probability="1" />
   <wangtile tileid="159" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="160" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="161" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="162" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="163" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="164" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="165" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="166" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="167" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="168" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="169" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="170" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="171" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="172" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="173" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="174" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="175" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="176" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="177" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="178" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="179" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="180" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="181" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="182" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="183" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="184" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="185" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="186" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="187" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="188" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="189" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="190" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="191" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="192" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="194" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="195" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="196" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="197" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="198" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="200" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="201" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="202" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="203" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="204" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="205" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="canal" type="mixed" tile="254">
   <wangcolor name="canal" color="#ff7700" tile="254" probability="1" />
   <wangtile tileid="207" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="208" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="209" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="210" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="211" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="212" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="213" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="214" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="215" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="216" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="217" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="218" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="219" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="220" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="221" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="222" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="223" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="224" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="225" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="226" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="227" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="228" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="229" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="230" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="231" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="232" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="233" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="234" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="235" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="236" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="237" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="238" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="239" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="240" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="241" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="242" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="243" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="244" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="245" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="246" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="247" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="248" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="249" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="250" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="251" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="252" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="253" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="slag pit" type="mixed" tile="314">
   <wangcolor name="slag pit" color="#ff7700" tile="314" probability="1" />
   <wangtile tileid="255" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="256" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="257" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="258" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="259" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="260" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="261" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="262" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="263" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="264" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="265" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="266" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="267" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="268" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="269" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="270" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="271" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="272" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="273" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="274" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="275" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="276" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="277" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="278" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="279" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="280" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="281" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="282" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="283" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="284" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="285" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="286" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="287" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="288" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="289" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="290" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="291" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="292" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="293" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="294" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="295" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="296" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="297" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="298" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="299" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="300" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="301" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="302" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="303" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="304" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="305" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="306" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="307" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="308" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="309" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="310" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="311" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="312" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="313" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="office" type="mixed" tile="386">
   <wangcolor name="office" color="#ff7700" tile="386" probability="1" />
   <wangtile tileid="315" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="317" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="319" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="320" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="321" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="322" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="323" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="324" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="325" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="326" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="327" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="328" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="329" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="330" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="331" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="332" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="333" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="334" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="335" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="336" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="337" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="338" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="339" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="340" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="341" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="342" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="343" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="344" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="345" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="346" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="347" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="348" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="349" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="350" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="351" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="352" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="353" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="354" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="355" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="356" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="357" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="358" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="359" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="360" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="361" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="362" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="363" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="364" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="365" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="366" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="367" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="368" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="369" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="370" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="371" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="372" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="373" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="374" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="375" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="376" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="377" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="378" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="379" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="380" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="381" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="382" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="383" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="384" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="385" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="foundry" type="mixed" tile="458">
   <wangcolor name="foundry" color="#ff7700" tile="458" probability="1" />
   <wangtile tileid="387" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="388" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="389" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="390" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="391" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="392" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="393" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="394" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="395" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="396" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="397" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="398" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="399" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="400" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="401" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="402" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="403" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="404" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="405" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="406" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="407" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="408" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="409" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="410" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="411" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="412" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="413" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="414" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="415" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="416" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="417" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="418" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="419" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="420" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="421" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="422" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="423" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="424" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="425" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="426" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="427" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="428" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="429" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="430" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="431" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="432" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="433" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="434" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="435" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="436" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="437" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="438" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="439" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="440" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="441" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="442" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="443" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="444" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="445" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="446" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="447" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="448" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="449" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="450" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="451" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="452" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="453" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="454" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="455" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="456" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="457" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="depot" type="mixed" tile="530">
   <wangcolor name="depot" color="#ff7700" tile="530" probability="1" />
   <wangtile tileid="459" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="460" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="461" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="462" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="463" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="464" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="465" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="466" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="467" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="468" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="469" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="470" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="471" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="472" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="473" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="474" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="475" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="476" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="477" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="478" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="479" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="480" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="481" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="482" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="483" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="484" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="485" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="486" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="487" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="488" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="489" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="490" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="491" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="492" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="493" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="494" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="495" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="496" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="497" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="498" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="499" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="500" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="501" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="502" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="503" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="504" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="505" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="506" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="507" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="508" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="509" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="510" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="511" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="512" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="513" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="514" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="515" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="516" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="517" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="518" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="519" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="520" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="521" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="522" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="523" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="524" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="525" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="526" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="527" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="528" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="529" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="shadow" type="corner" tile="545">
   <wangcolor name="shadow" color="#ff7700" tile="545" probability="1" />
   <wangtile tileid="531" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="532" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="533" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="534" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="535" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="536" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="537" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="538" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="539" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="540" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="541" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="542" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="543" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="544" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="545" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="expressway" type="mixed" tile="753">
   <wangcolor name="expressway" color="#ff7700" tile="753" probability="1" />
   <wangtile tileid="704" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="705" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="706" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="707" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="708" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="709" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="710" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="711" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="712" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="713" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="714" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="715" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="716" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="717" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="718" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="719" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="720" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="721" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="722" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="723" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="724" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="725" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="726" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="727" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="728" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="729" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="730" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="731" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="732" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="733" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="734" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="735" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="736" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="737" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="738" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="739" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="740" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="741" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="742" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="743" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="744" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="745" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="746" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="747" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="748" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="749" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="750" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="751" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="752" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
